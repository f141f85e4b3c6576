#pragma once

#include "core/formats/Messages.h"

namespace towtank::diag {

// Files
TOWTANK_MESSAGE(EmptyModelFile, "the file is empty; export the model again");
TOWTANK_MESSAGE(BadXml, "this is not well-formed XML: {0}");
TOWTANK_MESSAGE(TruncatedXml, "the file ends in the middle of the model; export or copy it again");
TOWTANK_MESSAGE(NotUml, "this XML holds no UML model; export the model as XMI");
TOWTANK_MESSAGE(EntityDeclared, "the file declares XML entities, which no model needs and Towtank refuses");
TOWTANK_MESSAGE(XmlTooDeep, "elements are nested deeper than the limit of {0}");
TOWTANK_MESSAGE(TooManyElements, "the file has more elements than the limit of {0}");
TOWTANK_MESSAGE(BadArchive, "cannot unpack the archive: {0}");
TOWTANK_MESSAGE(ArchiveTooLarge, "unpacked, the model is larger than the limit of {0} MB");

// Elements
TOWTANK_MESSAGE(UnresolvedReference, "the {0} of '{1}' is '{2}', which cannot be found");
TOWTANK_MESSAGE(ConstraintNotChecked, "the constraint '{0}' is not checked: it {1}");
TOWTANK_MESSAGE(DefaultNotUsed, "the default value of '{0}' is not used: it {1}");
TOWTANK_MESSAGE(BoundNotUnderstood, "the multiplicity '{0}' of '{1}' is not made of numbers, so it is read as *");

// Export
TOWTANK_MESSAGE(NotInXmi, "XMI cannot hold {0}; left out");

} // namespace towtank::diag
